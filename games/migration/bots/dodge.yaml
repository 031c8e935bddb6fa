# Lands anywhere, declines a Predator while it can pay, and accepts all else.
format: 1
prefer: |
  do decline where any predator in turned
  do accept
