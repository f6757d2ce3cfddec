/** The game itself: what travels, and how it behaves. Nothing here draws or opens a socket. */
package dev.foretick.sample.rules;
