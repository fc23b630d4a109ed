from chave_desktop.cli import main

main()
