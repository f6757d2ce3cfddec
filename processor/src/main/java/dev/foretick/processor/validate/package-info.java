/** The rules that span a whole type, or that concern annotations which no reader reaches. */
@NullMarked
package dev.foretick.processor.validate;

import org.jspecify.annotations.NullMarked;
