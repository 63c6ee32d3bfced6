parscore:
  target: build
  outputs:
    build:
      type: duckdb
      path: "{{ env_var('PARSCORE_DBT_DATABASE') }}"
      threads: 2
      keep_open: false
      config_options:
        autoinstall_known_extensions: false
