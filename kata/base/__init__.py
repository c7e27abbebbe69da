"""What every layer needs: errors, text files, atomic writes, typed fields and progress bars."""
