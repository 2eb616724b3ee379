module tlsproof/interop

go 1.24
