level:
  Skeleton(): [[280, -530, 28, 1.25]]
