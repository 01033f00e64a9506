model_tests += {
  'players': files('test-players.c'),
}
script_tests += {
  'advise': find_program('test-advise.py'),
}
