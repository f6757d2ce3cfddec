package dev.foretick.processor.wire;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.foretick.processor.code.Api;
import dev.foretick.processor.code.ClassScope;
import dev.foretick.processor.code.Decoder;
import dev.foretick.processor.code.Encoder;
import dev.foretick.processor.code.Site;
import javax.lang.model.element.Modifier;

/** Makes the {@code ValueCodec} constants through which the runtime writes and reads a value. */
public final class ValueCodecs {
  private ValueCodecs() {}

  /** Returns a reference to the codec of a type at a site. */
  public static CodeBlock of(WireType type, ClassScope scope, Site site) {
    TypeName boxed = type.javaType().box();
    Encoder out = new Encoder(scope);
    String value = out.name("value");
    type.write(out, CodeBlock.of("$N", value), site);
    Decoder in = new Decoder(scope);
    in.add("return $L", Elementwise.read(type, in, null, site));

    MethodSpec write =
        override("write")
            .addParameter(boxed, value)
            .addParameter(out.medium())
            .addCode(out.build())
            .build();
    MethodSpec read =
        override("read").returns(boxed).addParameter(in.medium()).addCode(in.build()).build();
    TypeName codecType = ParameterizedTypeName.get(Api.VALUE_CODEC, boxed);
    TypeSpec codec =
        TypeSpec.anonymousClassBuilder("")
            .addSuperinterface(codecType)
            .addMethod(write)
            .addMethod(read)
            .build();
    return scope.constant(codecType, site.title() + "_codec", CodeBlock.of("$L", codec));
  }

  private static MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC);
  }
}
