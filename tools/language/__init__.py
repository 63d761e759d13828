"""The one package that knows any grammar: `reading.structure_of` turns a text into its parts."""
