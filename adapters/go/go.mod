module tlsproof/adapters/go

go 1.26
