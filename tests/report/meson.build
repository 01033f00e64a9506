drawing_tests += {
  'doc': files('test-doc.c'),
  'photo': files('test-photo.c'),
  'replay': files('test-replay.c'),
  'report': files('test-report.c'),
  'rewriting': files('test-rewriting.c'),
}
