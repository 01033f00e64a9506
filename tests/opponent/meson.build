model_tests += {
  'players': files('test-players.c'),
}
