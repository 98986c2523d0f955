project:
  type: website
  render: ["*.ipynb", "!checks/"]
bibliography: references.bib
filters: [repository_links.lua]
format:
  html:
    theme: default
    css: styles.css
    toc: true
    html-math-method: mathml
    grid:
      body-width: 980px
website:
  page-navigation: true
  navbar:
    search: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - text: Home
        href: index.ipynb
      - section: Tutorials
        contents: tutorials/*.ipynb
      - section: Data
        contents:
          - 01_data/00_dataset.ipynb
          - reference/reading_files.ipynb
          - 01_data/01_named.ipynb
          - 01_data/02_synthetic.ipynb
          - 02_selection/03_assay.ipynb
          - 02_selection/07_preparation.ipynb
          - 02_selection/09_adjustment.ipynb
          - 02_selection/10_pooling.ipynb
      - 03_method/01_graph.ipynb
      - 03_method/02_model.ipynb
      - 03_method/03_dropout_gradients.ipynb
      - 03_method/04_f_correction.ipynb
      - section: SWPA and PFI
        contents:
          - 04_embedded/03_swpa.ipynb
          - 04_embedded/04_sensitivity.ipynb
          - 04_embedded/05_pfi.ipynb
          - 04_embedded/06_retraining.ipynb
          - 04_embedded/02_network_selector.ipynb
          - 04_embedded/01_user_network.ipynb
      - section: Baselines
        contents: 05_baselines/*.ipynb
      - section: Experiments
        contents: 06_experiments/*.ipynb
      - section: Using GRACES
        contents:
          - 03_method/12_graces.ipynb
          - 03_method/13_other_outcomes.ipynb
          - 03_method/14_graph_layers.ipynb
      - section: Studies and reports
        contents:
          - 11_study/02_discovery.ipynb
          - 08_qc/03_sample_checks.ipynb
          - 09_assessment/08_assessment.ipynb
          - 09_assessment/10_stability.ipynb
          - 11_study/04_ranking.ipynb
          - 11_study/09_storage.ipynb
          - 10_panel/12_panel.ipynb
          - 11_study/03_fixed_panel.ipynb
          - 10_panel/06_alignment.ipynb
          - 10_panel/11_updating.ipynb
          - 10_panel/07_thresholds.ipynb
          - 10_panel/08_absolute_risk.ipynb
          - 10_panel/13_assay_sheet.ipynb
          - 12_plots/00_plots.ipynb
          - 13_report/08_report.ipynb
          - 14_explorer/06_explorer.ipynb
      - section: Benchmarks
        contents: 15_benchmarks/*.ipynb
      - section: Reference
        contents:
          - reference/api.ipynb
          - reference/command_line.ipynb
          - reference/upgrading.ipynb
      - section: Inside the package
        contents:
          - contributing.ipynb
          - section: Core
            contents: 00_core/*.ipynb
          - section: Inputs and outcomes
            contents:
              - 01_data/03_matrix.ipynb
              - 01_data/04_checks.ipynb
              - 01_data/05_risk_sets.ipynb
              - 01_data/06_outcomes.ipynb
              - 01_data/07_frames.ipynb
          - section: Selectors
            contents:
              - 02_selection/11_selector.ipynb
              - 02_selection/12_contract.ipynb
              - 02_selection/00_scale.ipynb
              - 02_selection/01_depth.ipynb
              - 02_selection/02_gaps.ipynb
              - 02_selection/04_references.ipynb
              - 02_selection/05_recipe.ipynb
              - 02_selection/06_moments.ipynb
              - 02_selection/08_blocks.ipynb
          - section: Networks and the greedy loop
            contents:
              - 03_method/05_engine.ipynb
              - 03_method/06_pyg_engine.ipynb
              - 03_method/07_fast_engine.ipynb
              - 03_method/08_merit.ipynb
              - 03_method/09_score_test.ipynb
              - 03_method/10_pairs.ipynb
              - 03_method/11_pursuit.ipynb
              - 04_embedded/00_training.ipynb
          - section: Studies
            contents:
              - 01_data/08_predictor.ipynb
              - 01_data/09_classes.ipynb
              - 01_data/10_continuous.ipynb
              - 01_data/11_survival.ipynb
              - 01_data/12_endpoints.ipynb
              - 09_assessment/00_checked_data.ipynb
              - 09_assessment/01_predictor_inputs.ipynb
              - 09_assessment/02_refits.ipynb
              - 09_assessment/03_prefilter.ipynb
              - 09_assessment/04_panel_size.ipynb
              - 09_assessment/05_uncertainty.ipynb
              - 09_assessment/06_cross_validation.ipynb
              - 09_assessment/07_permutations.ipynb
              - 09_assessment/09_false_discoveries.ipynb
              - 08_qc/00_outliers.ipynb
              - 08_qc/01_replicates.ipynb
              - 08_qc/02_confounders.ipynb
              - 10_panel/00_file.ipynb
              - 10_panel/01_control_features.ipynb
              - 10_panel/02_new_samples.ipynb
              - 10_panel/03_feature_names.ipynb
              - 10_panel/04_fingerprints.ipynb
              - 10_panel/05_pooled_panel.ipynb
              - 10_panel/09_model.ipynb
              - 10_panel/10_validation.ipynb
              - 11_study/00_panel_table.ipynb
              - 11_study/01_verdict.ipynb
              - 11_study/05_ranking_files.ipynb
              - 11_study/06_stored_values.ipynb
              - 11_study/07_saved_selector.ipynb
              - 11_study/08_saved_data.ipynb
          - section: The file reader
            contents: 07_io/*.ipynb
          - section: Figures, report and explorer
            contents:
              - 12_plots/01_style.ipynb
              - 12_plots/02_figure_data.ipynb
              - 12_plots/03_selection_plots.ipynb
              - 12_plots/04_feature_plots.ipynb
              - 12_plots/05_prediction_plots.ipynb
              - 12_plots/06_trust_plots.ipynb
              - 12_plots/07_sample_plots.ipynb
              - 12_plots/08_clinical_plots.ipynb
              - 12_plots/09_volcano_plot.ipynb
              - 12_plots/10_outcome_views.ipynb
              - 13_report/00_text.ipynb
              - 13_report/01_preparation_text.ipynb
              - 13_report/02_checklist.ipynb
              - 13_report/03_citations.ipynb
              - 12_plots/11_calibration_comments.ipynb
              - 13_report/04_contents.ipynb
              - 13_report/05_tables.ipynb
              - 13_report/06_figures.ipynb
              - 13_report/07_page.ipynb
              - 14_explorer/00_state.ipynb
              - 14_explorer/01_columns.ipynb
              - 14_explorer/02_data.ipynb
              - 14_explorer/03_jobs.ipynb
              - 14_explorer/04_widgets.ipynb
              - 14_explorer/05_panes.ipynb
          - section: The command
            contents: 16_commands/*.ipynb
metadata-files: [nbdev.yml]
