# Tests may use the system's own calls, to set up faults.
system_dep = declare_dependency(compile_args: '-D_GNU_SOURCE')
support_deps = [draft_dep, report_dep, system_dep, declare_dependency(include_directories: '..')]
test_dep = declare_dependency(
  link_with: static_library(
    'test-support',
    'form-helpers.c',
    'helpers.c',
    'player-helpers.c',
    'print-helpers.c',
    'random-player.c',
    'report-helpers.c',
    c_args: '-DMJ_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
    dependencies: support_deps,
  ),
  dependencies: support_deps,
)
