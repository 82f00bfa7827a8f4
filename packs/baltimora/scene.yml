# Every figure is in grid squares, from the top left of assets/maps/baltimora.svg.
name: Baltimora
size: [32, 16]
colour: "#10151a"

# Each wall is a line through its points, written as in the drawing.
walls:
  # Hull
  - 16,14 7,14 7,12 3,12 2,11 2,5 3,4 7,4 7,2 23,2 25,4 25,5 28,5 30,7 30,9 28,11 25,11 25,12 23,14 17,14
  # Corridor
  - 7,7 9,7
  - 10,7 14,7
  - 15,7 19,7
  - 20,7 22,7
  - 23,7 25,7
  - 7,9 10,9
  - 12,9 16,9
  - 17,9 19,9
  - 20,9 23,9
  - 24,9 25,9
  # Bulkheads
  - 7,4 7,7
  - 7,9 7,12
  - 12,2 12,7
  - 17,2 17,4
  - 17,5 17,7
  - 21,2 21,7
  - 15,9 15,11
  - 15,13 15,14
  - 18,9 18,14
  - 22,9 22,14
  - 25,5 25,7
  - 25,9 25,11

doors:
  open:
    - 19,7 20,7
    - 17,4 17,5
    - 14,7 15,7
  closed:
    - 7,7 7,9
    - 9,7 10,7
    - 22,7 23,7
    - 10,9 12,9
    - 16,9 17,9
    - 19,9 20,9
    - 15,11 15,13
  locked:
    - 25,7 25,9
    - 23,9 24,9
    - 16,14 17,14

tokens:
  - { actor: bridge, at: [26, 6] }
  - { actor: sickbay, at: [14, 4] }
  - { actor: cryo, at: [19, 5] }
  - { actor: quarters, at: [22, 4] }
  - { actor: workshop, at: [9, 4] }
  - { actor: engines, at: [5, 5] }
  - { actor: hold, at: [11, 10] }
  - { actor: airlock, at: [16, 11] }
  - { actor: galley, at: [19, 10] }
  - { actor: armory, at: [23, 10] }
  - { actor: corridor, at: [16, 8] }
  - { actor: irene, at: [17, 3] }
  - { actor: tobia, at: [18, 3] }
  - { actor: nives, at: [19, 3] }
  - { actor: elia, at: [20, 3] }
  - { actor: captain, at: [27, 8] }
  - { actor: drone, at: [8, 8] }
  - { actor: loader, at: [13, 11] }
  - { actor: frost, at: [3, 10], hidden: true }
  - { actor: frost, at: [5, 10], hidden: true }
  - { actor: frost, at: [20, 12], hidden: true, key: galley-frost }
  - { actor: frost-heart, at: [8, 11], hidden: true }
  - { actor: frost-hunter, at: [7, 13], hidden: true }
