"""Where each released name went: {old module: {module today: names}}. A=B was renamed to B."""

MOVED: dict[str, dict[str, str]] = {
    "build": {
        "build.commands": "fill_in NotAtHandError=UnavailableError",
        "build.compiler": "COMPILER_LIMITS Rejected",
        "build.java": "plain_copy main_class",
        "build.programs": "build build_by_script build_program",
        "build.python": "shadows_the_library syntax_error",
    },
    "build.commands": {
        "build.commands": "NotAtHandError=UnavailableError",
    },
    "build.compiler": {
        "build.compiler": "as_in_the_shell=in_users_folder",
    },
    "cases": {
        "base.textfile": "ended whole_text",
        "judge.cases": """
            new_files size_of load_cases listing no_such_case load_case cleaned copy_queries
            copy_answers write_case one_by_one load_input
        """,
        "load.vector_cases": "vector_cases",
        "problem.cases": "Case label",
    },
    "check": {
        "check.finding": "SHOWN Answer Finding lines_of whole_finding only_first_line clip",
        "check.near": "explain",
        "check.program": "ask_checker",
        "check.text": "check check_queries first_miss",
        "problem.limits": "TOOL_LIMITS",
        "problem.settings": "CheckTool",
    },
    "check.near": {
        "check.near": "looser=looser_rules pointed=with_excerpts",
    },
    "check.program": {
        "check.program": """
            last_words=error_line breakdown=why_broken objection=why_rejected
            settled=dialogue_result
        """,
    },
    "cli": {
        "commands.errors": "drop_output flush reporting_errors",
        "released.functions": "private_stdout",
    },
    "commands.prepare": {
        "commands.prepare": "ready=with_derived_limit",
    },
    "commands.run": {
        "commands.run": "surroundings=run_settings",
    },
    "commands.test": {
        "judge.grade": "FULL_SEED=SEED",
        "released.functions": "judge_in_full",
    },
    "compare.figures": {
        "released.figures": "MOST_ERROR SLIGHT_BEND TOO_NOISY is_straight may_be_a_mix",
    },
    "compare.measure": {
        "base.progress": "stage",
        "compare.entry": "LIMITS Entry Comparison",
        "compare.measure": "HEADLINE_S=RANKING_S HEADLINE_TURNS=RANKING_TURNS",
        "compare.scaling": "TURNS LONG_S CROWDS Ladder=Scaling enough_queries",
    },
    "compare.race": {
        "compare.race": "Heat=Trial",
    },
    "contest.record": {
        "contest.formats": "VERDICTS plain_name read_task",
        "released.functions": "Subtask",
    },
    "contest.start": {
        "contest.record": "PROBLEMS HIDDEN",
        "contest.start": "rivals=earlier_submissions hides_nothing=has_only_samples",
        "judge.subtasks": "QUERIES INPUTS hidden_cases own_cases",
        "scaffold.workspace": "write_workplace=write_workspace",
    },
    "contest.submit": {
        "contest.rules": "clock_s close_round",
        "contest.submit": "as_it_was_set=with_round_limits",
        "judge.blame": "blame",
        "released.functions": "judge",
    },
    "demands": {
        "problem.solution": """
            MEANINGS=VERDICTS_BY_NAME ANY FAILING meant=verdicts_for Demand declared_by
        """,
    },
    "errors": {
        "base.errors": "KataError JudgeError StuckError",
    },
    "fields": {
        "base.fields": "T D KINDS Fields syntax_error read_toml parse_json read_json",
    },
    "generate": {
        "judge.generate": """
            LARGEST_SIZE TooSlowError size_of_generated generate largest_size largest_answerable
            require_success answered write_answers
        """,
        "released.functions": "reference_of sized",
    },
    "install": {
        "base.install": "PACKAGE INSTALLED BUNDLED",
    },
    "judge": {
        "base.progress": "Progress quietly",
        "judge.judge": "Judge TYPED=OWN_STDIN CannotStartError fault=judge_error",
        "judge.outcome": "Outcome Result worst merge",
        "judge.replay": "EACH_SAMPLE",
    },
    "judge.blame": {
        "judge.blame": "narrowed=narrow_down",
    },
    "judge.replay": {
        "judge.replay": "traced=with_blame",
    },
    "kattis": {
        "base.files": "entries",
        "judge.timing": "with_time_limit",
        "load.kattis.document": "lookup number",
        "load.kattis.folders": "GROUPS is_package",
        "load.kattis.settings": "read_package",
        "load.kattis.validators": "with_flags",
        "released.functions": "case_rules",
    },
    "kattis.document": {
        "load.kattis.document": """
            MOST_VALUES UNQUOTED Value number quoted read_yaml located=to_value read_ini lookup
        """,
        "problem.package": "with_constants",
    },
    "kattis.groups": {
        "load.kattis.groups": "FILES KEYS Group read_groups",
    },
    "kattis.programs": {
        "build.package": """
            CODES codes_of why_not_at_hand=why_unavailable files_of included build_with entry_of
        """,
        "problem.package": "Package=KattisRules",
    },
    "kattis.scoring": {
        "load.kattis.scoring": """
            Share MOST_POINTS LEGACY_KEYS NEW_KEYS VERDICT_MODES SCORE_MODES is_graded points
            least Grader aggregated as_subtasks
        """,
    },
    "kattis.settings": {
        "load.kattis.settings": """
            MEMORY_MIB OUTPUT_MIB VALIDATION_S KINDS KEYS LIMITS find_tests read_package
            read_version read_kinds read_constants refuse_graders refuse_other_input
            own_time_limit read_limits validator_limits with_subtasks at_hand=runnable
        """,
    },
    "kattis.submissions": {
        "load.kattis.submissions": """
            BY_FOLDER LEGACY DEMANDING DESCRIBING Submission alternatives matches score
            folder_demands with_verdicts score_demand read_submission read_submissions
        """,
    },
    "kattis.timing": {
        "judge.timing": """
            PATIENCE_S=LONGEST_RUN_S Slowest with_time_limit stated=stated_limit
            remembered=cached_slowest description=cache_key measured=measure_slowest
        """,
        "released.functions": "limited",
    },
    "kattis.validators": {
        "load.kattis.validators": """
            DEFAULT_RULES FLAGS FOLDERS NOT_PROGRAMS programs_in find_validators gives_scores
            with_flags flags_of own_validators with_validators
        """,
        "released.functions": "case_rules",
    },
    "languages": {
        "base.files": "MOST_FILES MOST_MIB files_in",
        "build.languages": """
            PLACEHOLDER PLACEHOLDERS Language user_table read_languages read_command language_of
            config_folder
        """,
    },
    "launcher": {
        "released.launcher": "become run answer",
        "run.launcher.messages": "send receive",
        "run.launcher.processes": """
            TYPE_CHECKING HAS_PROC RSS_UNIT PR_SET_CHILD_SUBREAPER adopt_orphans read_proc
            descendants memory_by_ps memory_in_use kill_all
        """,
        "run.launcher.program": "MIB POLL_S STDERR_KEPT",
        "run.launcher.server": "serve main main_warm serve_warm",
        "run.launcher.single": "Capture",
    },
    "launcher.dialogue": {
        "released.launcher": "Request Side Dialogue converse",
        "run.launcher.dialogue": "RELAY_S SETTLE_S MOST_UNREAD",
    },
    "launcher.processes": {
        "run.launcher.processes": """
            TYPE_CHECKING HAS_PROC RSS_UNIT PR_SET_CHILD_SUBREAPER adopt_orphans read_proc
            threads_of descendants core_times is_running is_sleeping memory_by_ps memory_in_use
            kill kill_all
        """,
    },
    "launcher.program": {
        "released.launcher": "WARM HASTY Report become start Program",
        "run.launcher.program": "MIB POLL_S STDERR_KEPT OWN_WAITS IGNORED_BY_PYTHON allow_stack",
    },
    "launcher.single": {
        "released.launcher": "run",
        "run.launcher.messages": "write_all",
        "run.launcher.single": "PIPE_SIZE new_file Capture",
    },
    "launcher.warm": {
        "run.launcher.warm": """
            USUAL compiled scripts SAFE_PATH known_modules names_in prepare run_script shut_down
            flush
        """,
    },
    "polygon": {
        "load.polygon": "BY_TAG read_package is_added inside list_tests read_shares read_solutions",
    },
    "problem": {
        "base.files": "shortest",
        "base.install": "PACKAGE INSTALLED BUNDLED",
        "load.folders": """
            data_beside is_kata katas_in every_folder find_folder folder_of tests_folder
            original_of
        """,
        "load.problem": "load find_tests course",
        "load.programs": "find_solutions find_solution HELPERS helpers_in sources_in",
        "load.statements": "statement_files statement",
        "problem.record": "Problem",
    },
    "problem.checking": {
        "load.overrides": "Overrides overruled=with_overrides",
        "problem.settings": "CheckTool",
    },
    "problem.folders": {
        "base.files": "shortest",
        "load.folders": """
            data_beside is_kata katas_in holds_tests awaits_tests every_folder find_folder
            folder_of original_of tests_folder
        """,
    },
    "problem.loading": {
        "load.problem": "load read_package find_tests borrowing=workspace_settings course",
    },
    "problem.newtests": {
        "scaffold.newtests": "require_writable answer_path free_name save_test",
    },
    "problem.practice": {
        "commands.prepare": "whole_problem",
    },
    "problem.programs": {
        "released.functions": "ARGUMENTS",
        "load.programs": """
            HELPERS programs_in helpers_in sources_in find_solutions is_program
            find_solution
        """,
    },
    "problem.statements": {
        "load.statements": "TEXTS SPOILERS statement_files statement",
    },
    "progress": {
        "base.progress": "Progress quietly stage",
    },
    "report.compare": {
        "report.compare": "abreast=in_columns",
    },
    "report.course": {
        "report.course": "show_workplace=show_workspace",
    },
    "report.failure": {
        "report.failure": "keep=keep_input spoken=with_speakers",
        "report.fields": "LABEL field whole_field",
    },
    "report.replay": {
        "report.tables": "FEW_FILES asked passed style show_grid show_list mib show_answers",
    },
    "report.terminal": {
        "base.stderr": "escape columns cut warn progress_bar is_bar_drawn wipe_bar",
    },
    "run": {
        "run.pool": "START LAUNCHER",
        "run.records": "OUT_OF_MEMORY Command Usage Run classify Dialogue",
        "run.runner": "T R cores Runner",
    },
    "run.fork": {
        "released.fork": "R in_a_fork serve",
    },
    "run.runner": {
        "released.launcher": "read_reply",
    },
    "scaffold": {
        "scaffold.companion": "from_companion",
        "scaffold.draft": "Draft from_texts write_cases create",
        "scaffold.sources": "plain_settings from_folder draft_from",
        "scaffold.starters": "starter starter_source",
    },
    "scaffold.workplace": {
        "scaffold.workspace": """
            ENDINGS samples_of is_untouched write_workplace=write_workspace write_statement
        """,
    },
    "settings": {
        "base.files": "is_plain_name",
        "load.toml": """
            FORMAT read_settings read_rules existing read_path default_verdict read_solution
            read_subtask to_toml toml_value read_file_name
        """,
        "problem.limits": "LONGEST_S LARGEST_MIB Limits Rules SPACINGS TOOL_LIMITS Files",
        "problem.settings": "Subtask Settings PROTOCOLS points_for",
        "problem.solution": "Solution",
        "problem.verdicts": "FAILURES",
    },
    "store": {
        "base.store": """
            write_new copy_new sync_folder require_vacant new_folder DRAFT MOVING stamps
            half_moved is_vacant clear_unfinished locked
        """,
    },
    "stress.by_tool": {
        "stress.hunt": "FIRST_BATCH LARGEST_BATCH",
    },
    "stress.hunt": {
        "stress.by_program": "MORE_SEEDS",
        "stress.by_tool": "sizes_up_to",
    },
    "stress.shrink": {
        "judge.blame": "first_failing",
        "stress.shrink": "PATIENCE_S=SHRINK_S",
    },
    "stress.simpler": {
        "stress.simpler": "Ladder=Steps",
    },
    "templates": {},
    "templates.dialogue": {
        "scaffold.templates.dialogue": "ask main",
    },
    "templates.lines": {
        "scaffold.templates.lines": "solve main",
    },
    "templates.whole": {
        "scaffold.templates.whole": "solve main",
    },
    "testfiles": {
        "base.files": "same_bytes natural_order",
        "load.testfiles": """
            TEST_FOLDERS files_under find_pairs SHELF=CLASSICS PROGRAM_MARKS SAVED is_compiled
            name_of data_folder named_like
        """,
        "problem.cases": "Pair",
        "problem.layouts": "LAYOUTS answer_by_layout ending_of",
    },
    "textfile": {
        "base.textfile": """
            MIB LARGEST_TEST LARGEST_DOCUMENT STRAY_BYTE WIDE_ENCODINGS decode encode too_large
            open_text read_text line_at oddity chunks head tail in_utf8
        """,
    },
    "tfwr.report": {
        "report.tfwr": """
            HEADLINES sizes_with to_json dialect_json show_dialect spans show_faults show_ticks
        """,
    },
    "tokens": {
        "check.tokens": """
            WORD WORD_OR_SPACE NUMBER SHORT_LINE Token END same_token tokens first_difference
            same_line excerpts WORD_START within Reader line_difference
        """,
    },
    "tools": {
        "load.tools": "load_tools load_tool",
        "problem.settings": "Tools",
        "run.worker": "RETURNS import_file failure",
    },
    "tools.watchdog": {
        "released.watchdog": "R TICK_S Overdue Watchdog watchdog",
    },
    "vectors": {
        "load.vectors": """
            STRING NUMBERED CALL LIKE_A_CALL ESCAPES INPUT HEADER SWAPPED Vector read_vectors
            vectors_in from_json unquote from_calls from_table is_title read_row INTERPOLATED
            ANSWER PAIR_HEADER REMARK OPERATOR FORMS Note Lines from_any_form is_template
            two_columns has_third_column three_columns unreadable
        """,
    },
    "verdicts": {
        "problem.verdicts": "Verdict FAILURES",
    },
    "wakeup": {
        "base.wakeup": "NUDGE wake_on",
    },
    "watch": {
        "build.includes": "header_folders",
        "load.watch": """
            POLL_S ENDINGS Snapshot is_source of_program of_problem snapshot watch
            next_state
        """,
    },
}
