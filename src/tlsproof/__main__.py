from tlsproof.cli import main

main()
