field_deps = [base_dep, meson.get_compiler('c').find_library('m', required: false)]
field_lib = static_library(
  'field',
  files(
    'mj-contact.c',
    'mj-deploy.c',
    'mj-field.c',
    'mj-path.c',
    'mj-perspective.c',
    'mj-scene.c',
    'mj-shape.c',
    'mj-sight.c',
    'mj-table-size.c',
    'mj-tape.c',
  ),
  c_pch: '../pch/gio-pch.h',
  dependencies: field_deps,
)
field_dep = declare_dependency(link_with: field_lib, dependencies: field_deps)
