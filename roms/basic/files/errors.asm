; The errors of files.

        section file_errors

err_verify:
        choose_e 20
err_bad_file_number:
        choose_e 52
err_file_already_open:
        choose_e 54
err_input_past_end:
        choose_e 55
err_bad_file_name:
        choose_e 56
direct_statement_in_file:
        choose_e 57
err_sequential_only:
        choose_e 58
err_file_not_open:
        choose_e 59
err_bad_file_mode:
        ld e,61
        jp raise_error
