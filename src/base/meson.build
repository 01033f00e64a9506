base_deps = [gio_dep, declare_dependency(include_directories: '..')]
# Apart from the rest, since it must ask for the system's extensions before any header is read.
platform_lib = static_library('platform', 'mj-platform.c', dependencies: base_deps)
base_lib = static_library(
  'base',
  files(
    'mj-base.c',
    'mj-file.c',
    'mj-key.c',
    'mj-language.c',
    'mj-length.c',
    'mj-text.c',
    'mj-value.c',
  ),
  c_pch: '../pch/gio-pch.h',
  dependencies: base_deps,
  link_with: platform_lib,
)
base_dep = declare_dependency(link_with: base_lib, dependencies: base_deps)
