name: dejacrash
description: Recognises crashes in new issues, and answers with the known cause and a workaround.
branding:
  icon: crosshair
  color: orange

inputs:
  token:
    description: The token that reads and writes issues. By default, the workflow's own.
    default: ${{ github.token }}
  login:
    description: With a GitHub App's token, the name that it writes under, such as `my-app[bot]`.
    default: ""

# No expression stands in a script, and the event is read from its file, so issue text never reaches a shell.
runs:
  using: composite
  steps:
    # The job's own Python stays as it is, so each script sets the library path that a self-hosted runner needs.
    - id: python
      uses: actions/setup-python@ece7cb06caefa5fff74198d8649806c4678c61a1 # v6.3.0
      with:
        python-version: "3.11"
        update-environment: false

    - id: install
      name: Install dejacrash
      shell: bash
      working-directory: ${{ runner.temp }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        "$PYTHON" -I -m venv dejacrash-venv
        pip=(dejacrash-venv/bin/python -I -m pip install --quiet --disable-pip-version-check --no-compile)
        "${pip[@]}" --requirement "$GITHUB_ACTION_PATH/requirements-runtime.txt"
        "${pip[@]}" --no-deps "$GITHUB_ACTION_PATH"

    - name: Restore the index
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      continue-on-error: true
      with:
        path: ${{ runner.temp }}/dejacrash.sqlite
        key: dejacrash-index-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: dejacrash-index-

    - name: Handle the event
      shell: bash
      working-directory: ${{ runner.temp }}
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        DEJACRASH_LOGIN: ${{ inputs.login || (inputs.token == github.token && 'github-actions[bot]') || '' }}
        DEJACRASH_ARTIFACT: dejacrash-index
        DATABASE_URL: sqlite:///dejacrash.sqlite
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        dejacrash-venv/bin/dejacrash action

    # Also after a failure: the next run goes on from what this one has read.
    - name: Save the index
      if: >-
        always() && steps.install.outcome == 'success'
        && (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch')
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      continue-on-error: true
      with:
        path: ${{ runner.temp }}/dejacrash.sqlite
        key: dejacrash-index-${{ github.run_id }}-${{ github.run_attempt }}

    # GitHub evicts caches, in a busy repository within the hour. Uploading needs no permission.
    - name: Keep the index as an artifact
      if: >-
        always() && steps.install.outcome == 'success'
        && (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch')
      uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
      continue-on-error: true
      with:
        name: dejacrash-index
        path: ${{ runner.temp }}/dejacrash.sqlite
        retention-days: 8
        overwrite: true
        if-no-files-found: ignore
