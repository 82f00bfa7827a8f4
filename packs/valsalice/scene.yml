# Every figure is in grid squares, from the top left of assets/maps/valsalice.svg.
name: Valsalice
size: [24, 14]
colour: "#22301f"

walls:
  - 8,4 8,1 1,1 1,6 8,6 8,5
  - 8,9 8,8 1,8 1,13 8,13 8,10
  - 19,9 18,9 17,10 17,13 23,13 23,10 22,9 20,9

doors:
  open:
    - 8,4 8,5
    - 19,9 20,9
  closed:
    - 8,9 8,10

tokens:
  - { actor: laboratory, at: [4, 4] }
  - { actor: inn, at: [4, 10] }
  - { actor: wood, at: [17, 5] }
  - { actor: spring, at: [20, 2] }
  - { actor: cave, at: [21, 11] }
  - { actor: square, at: [10, 8] }
  - { actor: fosca, at: [6, 4] }
  - { actor: lapo, at: [5, 2] }
  - { actor: berta, at: [7, 3] }
  - { actor: orsola, at: [6, 1] }
  - { actor: wolf, at: [23, 8], hidden: true }
  - { actor: goblin, at: [18, 10], hidden: true }
  - { actor: goblin, at: [20, 10], hidden: true }
  - { actor: goblin, at: [21, 10], hidden: true, key: hoarder, carried: { mushroom: 1 } }
  - { actor: goblin, at: [18, 11], hidden: true }
  - { actor: goblin, at: [19, 12], hidden: true }
  - { actor: goblin, at: [20, 12], hidden: true }
