from dictionary.models.lists import Category, Entry, Removal, WordList
from dictionary.models.words import Dictionary, Upload, Word, WordRule

__all__ = ["Category", "Dictionary", "Entry", "Removal", "Upload", "Word", "WordList", "WordRule"]
