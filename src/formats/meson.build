formats_lib = static_library(
  'formats',
  data_resources,
  files(
    'mj-battle-xml.c',
    'mj-catalogue.c',
    'mj-entry-xml.c',
    'mj-file.c',
    'mj-piece-xml.c',
    'mj-report-xml.c',
    'mj-scenario-xml.c',
    'mj-store.c',
    'mj-table-xml.c',
    'mj-xml-read.c',
    'mj-xml-write.c',
  ),
  dependencies: [rules_dep, xml_dep],
)
formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: '.',
  dependencies: [rules_dep, xml_dep],
)
