drawing_tests += {
  'field-art': files('test-field-art.c'),
  'handouts': files('test-handouts.c'),
  'print': files('test-print.c'),
  'reference': files('test-reference.c'),
  'solo-paper': files('test-solo-paper.c'),
}
