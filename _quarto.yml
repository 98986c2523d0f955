project:
  type: website
  render: ["*.ipynb", "*.qmd", "reference/changelog.md", "!checks/"]
  resources: [guides/output/report/report_files/]
bibliography: references.bib
filters: [repository_links.lua]
format:
  html:
    theme: default
    css: styles.css
    toc: true
    html-math-method: mathml
    grid:
      sidebar-width: 240px
      body-width: 980px
      margin-width: 170px
website:
  page-navigation: true
  navbar:
    search: true
    left:
      - text: Manual
        href: index.ipynb
      - text: The papers
        href: 06_experiments/00_replication.ipynb
      - text: Inside the package
        href: contributing.ipynb
  sidebar:
    - title: Manual
      header: "**Manual**"
      style: floating
      collapse-level: 2
      contents:
        - text: Home
          href: index.ipynb
        - section: Tutorials
          contents: tutorials/*.ipynb
        - section: Guides
          contents: guides/*.ipynb
        - section: Reference
          contents:
            - reference/command_line.ipynb
            - reference/reading_files.ipynb
            - section: Python
              href: reference/api.ipynb
              contents: reference/python/*.qmd
            - reference/changelog.md
    - title: The papers
      header: "**The papers**"
      style: floating
      collapse-level: 2
      contents:
        - 06_experiments/00_replication.ipynb
        - 01_data/01_example_data.ipynb
        - 03_method/01_graph.ipynb
        - 03_method/02_model.ipynb
        - 03_method/03_dropout_gradients.ipynb
        - 03_method/04_f_correction.ipynb
        - section: GRACES
          contents:
            - 03_method/11_graces.ipynb
            - 03_method/12_other_outcomes.ipynb
            - 03_method/13_graph_layers.ipynb
        - section: SWPA and PFI
          contents: 04_embedded/*.ipynb
        - section: Baselines
          contents: 05_baselines/*.ipynb
        - section: Experiments
          contents:
            - 06_experiments/01_runner.ipynb
            - 06_experiments/02_protocol.ipynb
            - 06_experiments/03_synthetic_sets.ipynb
            - 06_experiments/04_real_sets.ipynb
            - 06_experiments/05_ablations.ipynb
            - 06_experiments/06_graces_claims.ipynb
            - 06_experiments/07_embedded_protocol.ipynb
            - 06_experiments/08_embedded_rankings.ipynb
            - 06_experiments/09_embedded_claims.ipynb
    - title: Inside the package
      header: "**Inside the package**"
      style: floating
      collapse-level: 1
      contents:
        - contributing.ipynb
        - section: Core
          contents: 00_core/*.ipynb
        - section: Data and outcomes
          contents:
            - 01_data/00_dataset.ipynb
            - 01_data/02_matrix.ipynb
            - 01_data/03_checks.ipynb
            - 01_data/04_risk_sets.ipynb
            - 01_data/05_outcomes.ipynb
            - 01_data/06_labels.ipynb
            - 01_data/07_classes.ipynb
            - 01_data/08_continuous.ipynb
            - 01_data/09_survival.ipynb
            - 01_data/10_kinds.ipynb
        - section: Preparation and selectors
          contents: 02_selection/*.ipynb
        - section: Engines and the greedy loop
          contents:
            - 03_method/05_engine.ipynb
            - 03_method/06_pyg_engine.ipynb
            - 03_method/07_fast_engine.ipynb
            - 03_method/08_merit.ipynb
            - 03_method/09_score_test.ipynb
            - 03_method/10_pursuit.ipynb
        - section: Reading files
          contents: 07_io/*.ipynb
        - section: Checking samples
          contents: 08_qc/*.ipynb
        - section: Assessment
          contents: 09_assessment/*.ipynb
        - section: The panel
          contents: 10_panel/*.ipynb
        - section: The study
          contents: 11_study/*.ipynb
        - section: Figures
          contents: 12_plots/*.ipynb
        - section: The report
          contents: 13_report/*.ipynb
        - section: The explorer
          contents: 14_explorer/*.ipynb
        - section: Benchmarks
          contents: 15_benchmarks/*.ipynb
        - section: Commands
          contents: 16_commands/*.ipynb
metadata-files: [nbdev.yml]
