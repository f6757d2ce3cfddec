/** The command line: each command joins the rules to a transport, and perhaps to a window. */
package dev.foretick.sample.cli;
