# Three loops for the synthesiser, in D minor. A sign is one beat.
format: 1

table:
  music:
    title:
      tempo: 132
      voices:
        - D3 - - - - - - - - - - - | Bb2 - - - - - - - - - - - | F3 - - - - - - - - - - - | C3 - - - - - A2 - - - - -
        - . A3 D4 F4 D4 A3 . A3 D4 F4 D4 A3 | . F3 Bb3 D4 Bb3 F3 . F3 Bb3 D4 Bb3 F3 | . A3 C4 F4 C4 A3 . A3 C4 F4 C4 A3 | . G3 C4 E4 C4 G3 . A3 C#4 E4 C#4 A3
        - |
          A4 - - - - - D5 - - E5 - - | F5 - - - - - D5 - - - - - | C5 - - - - - A4 - - C5 - - | G4 - - - - - - - - . . .
          A4 - - - - - D5 - - E5 - - | F5 - - - - - G5 - - F5 - - | A5 - - - - - F5 - - - - - | E5 - - - - - - - - . . .
    match:
      tempo: 66
      voices:
        - D3 - - - - - - - | G2 - - - - - - - | Bb2 - - - - - - - | A2 - - - - - - -
        - . . A3 - F4 - - - | . . Bb3 - D4 - - - | . . F3 - D4 - - - | . . A3 - E4 - - -
        - |
          . . . . . D5 - - | . . . . . . . . | . . . . . F5 D5 - | . . . . . . . .
          . . . . . A4 D5 - | - . . . . Bb4 - - | . . . . . . . . | . . . . . E5 - -
  scopes:
    fight:
      music:
        tempo: 200
        voices:
          - D3 - - D3 - - D3 - | D3 - - D3 - - C3 - | Bb2 - - Bb2 - - Bb2 - | A2 - - A2 - - A2 -
          - . A3 D4 . A3 F4 . A3 | . A3 D4 . A3 E4 . G3 | . F3 Bb3 . F3 D4 . F3 | . E3 A3 . E3 C#4 . E4
          - |
            . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .
            D5 - - - - - F5 - | E5 - - - - - C5 - | D5 - - - - - Bb4 - | A4 - - - - - - -
            . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .
            F5 - - - - - A5 - | G5 - - - - - E5 - | F5 - - - D5 - - - | E5 - - - - - - -
