model_tests += {
  'language': files('test-language.c'),
  'platform': files('test-platform.c'),
}
