fuzz_deps = [seat_dep]
fuzz_lib = static_library(
  'fuzz',
  'fuzz-checks.c',
  'fuzz-main.c',
  'fuzz-phones.c',
  'fuzz-sums.c',
  'fuzz-targets.c',
  dependencies: fuzz_deps,
)

test(
  'fuzz',
  executable('test-fuzz', 'test-fuzz.c', link_with: fuzz_lib, dependencies: fuzz_deps),
  env: test_env,
  protocol: 'tap',
  suite: 'model',
  timeout: 600,
)

# scripts/fuzz builds this one, with Clang.
if cc.get_id() == 'clang'
  executable('fuzz', link_whole: fuzz_lib, link_args: '-fsanitize=fuzzer', dependencies: fuzz_deps, build_by_default: false)
endif
