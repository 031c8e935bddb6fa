format: 1
uses: [runs]
stats:
  rating: { name: { en: rating, es: valoración }, of: ware }
