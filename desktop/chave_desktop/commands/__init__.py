"""One module for each subcommand of `chave`."""
