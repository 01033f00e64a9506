# Tables and scenarios are built in, so that both programs run from anywhere.
data_resources = gnome.compile_resources('mj-data-resources', 'data.gresource.xml', c_name: 'mj_data')

install_subdir('schemas', install_dir: get_option('datadir') / 'montjoy')
