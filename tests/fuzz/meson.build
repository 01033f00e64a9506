fuzz_lib = static_library(
  'fuzz',
  'fuzz-checks.c',
  'fuzz-main.c',
  'fuzz-targets.c',
  include_directories: '..',
  dependencies: test_dep,
)

test(
  'fuzz',
  executable('test-fuzz', 'test-fuzz.c', include_directories: '..', link_with: fuzz_lib, dependencies: test_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'model',
  timeout: 600,
)

# scripts/fuzz builds this one, with Clang.
if cc.get_id() == 'clang'
  executable('fuzz', link_whole: fuzz_lib, link_args: '-fsanitize=fuzzer', dependencies: test_dep, build_by_default: false)
endif
