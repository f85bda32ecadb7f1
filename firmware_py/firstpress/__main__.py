from firstpress.cli import main

main()
