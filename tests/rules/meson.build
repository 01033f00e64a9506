model_tests += {
  'custom': files('test-custom.c'),
  'dba': files('test-dba.c'),
  'dba-field': files('test-dba-field.c'),
  'decks': files('test-decks.c'),
  'inch-ground': files('test-inch-ground.c'),
  'one-hour': files('test-one-hour.c'),
  'own-game-language': files('test-own-game-language.c'),
  'scripts': files('test-scripts.c'),
}
