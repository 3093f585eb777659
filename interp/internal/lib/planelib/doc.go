// Package planelib gives scripts a table with a ruler.
package planelib
