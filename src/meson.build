subdir('model')
subdir('rules')
subdir('formats')
subdir('cli')
