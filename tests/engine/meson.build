model_tests += {
  'amend': files('test-amend.c'),
  'engine': files('test-engine.c'),
  'keys': files('test-keys.c'),
  'random-games': files('test-random-games.c'),
  'suspense': files('test-suspense.c'),
  'views': files('test-views.c'),
}
