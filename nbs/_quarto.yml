project:
  type: website
  render: ["*.ipynb"]

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    code-overflow: wrap
    grid: {body-width: 1000px}

metadata-files: [nbdev.yml]

website:
  search: true
  page-navigation: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: Overview
        href: index.ipynb
      - guide/01_notation.ipynb
      - section: Measuring risk
        contents:
          - measures/01_distributions.ipynb
          - measures/02_riskmetric.ipynb
          - measures/03_cvar.ipynb
          - measures/04_distortions.ipynb
          - measures/05_holder.ipynb
          - measures/11_user.ipynb
          - measures/06_optimism.ipynb
          - measures/07_intervals.ipynb
          - measures/08_mixtures.ipynb
      - section: The game
        contents:
          - data/01_bandit.ipynb
          - policies/01_contract.ipynb
          - simulation/01_regret.ipynb
          - simulation/02_simulate.ipynb
          - papers/01_environments.ipynb
      - section: Tamkin et al.
        contents:
          - policies/02_cvar_ucb.ipynb
          - policies/03_bonuses.ipynb
          - policies/04_epsilon_greedy.ipynb
          - policies/05_successive_rejects.ipynb
          - policies/06_marab.ipynb
          - papers/02_tamkin_bounds.ipynb
          - papers/03_tamkin_figures.ipynb
          - papers/04_tamkin_experiments.ipynb
          - papers/12_tightness.ipynb
      - section: Tatli et al.
        contents:
          - policies/07_grids.ipynb
          - policies/08_mixture_etc.ipynb
          - policies/09_mixture_ucb.ipynb
          - policies/25_balls.ipynb
          - papers/05_tatli_bounds.ipynb
          - papers/06_tatli_figures.ipynb
          - papers/07_tatli_experiments.ipynb
          - papers/13_tatli_further.ipynb
      - section: Beyond the papers
        contents:
          - papers/10_limits.ipynb
          - policies/10_thompson.ipynb
          - policies/11_frank_wolfe.ipynb
          - policies/12_auto.ipynb
          - papers/11_leaderboard.ipynb
          - policies/13_your_own.ipynb
      - section: Your own data
        contents:
          - practice/02_flights.ipynb
          - practice/01_assess.ipynb
          - practice/04_live.ipynb
          - practice/03_learner.ipynb
      - section: Reference
        contents:
          - api.ipynb
          - cli/01_main.ipynb
          - benchmark.ipynb
          - guide/02_find_it.ipynb
          - guide/03_differences.ipynb
          - guide/04_bibliography.ipynb
      - section: Under the hood
        contents:
          - measures/09_laws.ipynb
          - measures/10_integration.ipynb
          - measures/12_names.ipynb
          - measures/13_table.ipynb
          - measures/14_sampling.ipynb
          - policies/20_curve.ipynb
          - policies/21_heaps.ipynb
          - policies/22_tree.ipynb
          - policies/23_estimates.ipynb
          - policies/24_histogram.ipynb
          - policies/26_planner.ipynb
          - policies/27_grid_values.ipynb
          - policies/28_draws.ipynb
          - policies/29_catalogue.ipynb
          - policies/30_fingerprints.ipynb
          - policies/31_identity.ipynb
          - data/02_cells.ipynb
          - data/03_tables.ipynb
          - data/04_text_files.ipynb
          - data/05_workbooks.ipynb
          - data/06_any_file.ipynb
          - simulation/03_results.ipynb
          - simulation/04_trial.ipynb
          - simulation/05_scheduling.ipynb
          - simulation/06_checkpoint.ipynb
          - simulation/08_memory.ipynb
          - simulation/07_oracle.ipynb
          - practice/05_report.ipynb
          - practice/06_player.ipynb
          - practice/07_snapshot.ipynb
          - practice/08_inspection.ipynb
          - papers/08_experiments.ipynb
          - papers/09_reproduce.ipynb
          - cli/02_printing.ipynb
          - cli/03_options.ipynb
          - support/01_arguments.ipynb
          - support/02_files.ipynb
          - support/03_style.ipynb
          - support/04_checks.ipynb
          - support/05_compiling.ipynb
          - support/06_stored.ipynb
      - section: Tests
        contents:
          - tests/01_reference.ipynb
          - tests/02_files.ipynb
          - tests/03_conformance.ipynb
          - tests/04_faults.ipynb
          - tests/05_learner.ipynb
          - tests/06_start_up.ipynb
          - tests/07_interface.ipynb
          - tests/08_book.ipynb
          - tests/09_live_and_extreme.ipynb
