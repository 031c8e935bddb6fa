format: 1
prefer: do trade
