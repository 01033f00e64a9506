# These two are loaded when phones are turned on, so only their headers are wanted here.
phones_headers = []
foreach library : [['libsoup-3.0', '>= 3.2'], ['libqrencode', '>= 4']]
  found = dependency(library[0], version: library[1], include_type: 'system')
  phones_headers += found.partial_dependency(compile_args: true, includes: true)
endforeach

phones_deps = [draft_dep, report_dep, dependency('gmodule-no-export-2.0', include_type: 'system')]
phones_lib = static_library(
  'phones',
  files(
    'json/mj-field-image.c',
    'json/mj-json-form.c',
    'json/mj-json-papers.c',
    'json/mj-json-seat.c',
    'json/mj-json-view.c',
    'json/mj-json.c',
    'mj-page.c',
    'mj-server-calls.c',
    'mj-server.c',
    'net/mj-call.c',
    'net/mj-http.c',
    'net/mj-lazy-library.c',
    'net/mj-networks.c',
    'net/mj-qr-code.c',
    'seats/mj-desk.c',
    'seats/mj-guest-list.c',
    'seats/mj-log-position.c',
    'seats/mj-ticket.c',
  ),
  gnome.compile_resources(
    'mj-page-resources',
    'page/page.gresource.xml',
    source_dir: 'page',
    c_name: 'mj_page',
    extra_args: '--manual-register',
  ),
  c_pch: '../pch/pango-pch.h',
  dependencies: [phones_deps, phones_headers, json_dep],
)
phones_dep = declare_dependency(link_with: phones_lib, dependencies: phones_deps)
