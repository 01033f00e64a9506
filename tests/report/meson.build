drawing_tests += {
  'campaign-story': files('test-campaign-story.c'),
  'doc': files('test-doc.c'),
  'photo': files('test-photo.c'),
  'posts': files('test-posts.c'),
  'replay': files('test-replay.c'),
  'report': files('test-report.c'),
  'rewriting': files('test-rewriting.c'),
  'story': files('test-story.c'),
}
