"""The changes that are worth trying on a Java program."""
