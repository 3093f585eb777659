// Package turnlib gives scripts turn order.
package turnlib
