format: 1
prefer: do haggle
