# Plays a made hand, and otherwise draws to a flush.
format: 1
prefer: |
  choose cards where it is in suited of hand and count of suited of hand >= flushSize by highest rank of it
  choose cards where it is in run of hand and count of run of hand >= straightSize by highest rank of it
  choose cards where it is in paired of hand and (discards = 0 or count of alike of hand + count of paired of hand >= 8) by highest rank of it + (if it is in alike of hand then 20 otherwise 0)
  choose cards where not (it is in suited of hand) by lowest rank of it
  skip cards where picked > 0
  do play where worth_playing
  do discard
  do collect
  do retire
  do resume
  do buy where ware is charm and merit of ware > price of ware + 2 by highest merit of ware
  do buy where ware is full_sail
  do leave
otherwise: random
