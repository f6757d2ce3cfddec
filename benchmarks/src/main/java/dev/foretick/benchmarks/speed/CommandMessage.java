package dev.foretick.benchmarks.speed;

import static dev.foretick.benchmarks.speed.Message.anyStep;

import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.foretick.benchmarks.game.PlayerInput;
import dev.foretick.benchmarks.game.PlayerInputSerializer;
import dev.foretick.benchmarks.proto.InputMessage;
import dev.foretick.codec.Serializer;
import java.util.random.RandomGenerator;

final class CommandMessage implements Message<PlayerInput> {
  @Override
  public Serializer<PlayerInput> serializer() {
    return PlayerInputSerializer.INSTANCE;
  }

  @Override
  public PlayerInput[] newArray(int length) {
    return new PlayerInput[length];
  }

  @Override
  public PlayerInput random(RandomGenerator random) {
    PlayerInput value = new PlayerInput();
    value.forward = anyStep(random, 100, 0.01);
    value.strafe = anyStep(random, 100, 0.01);
    value.yaw = random.nextInt(4096) * (360f / 4096);
    value.pitch = anyStep(random, 900, 0.1);
    value.fire = random.nextBoolean();
    value.jump = random.nextBoolean();
    value.crouch = random.nextBoolean();
    value.use = random.nextBoolean();
    value.weapon = random.nextInt(8);
    return value;
  }

  @Override
  public void write(PlayerInput value, Output output) {
    output.writeFloat(value.forward);
    output.writeFloat(value.strafe);
    output.writeFloat(value.yaw);
    output.writeFloat(value.pitch);
    output.writeBoolean(value.fire);
    output.writeBoolean(value.jump);
    output.writeBoolean(value.crouch);
    output.writeBoolean(value.use);
    output.writeByte(value.weapon);
  }

  @Override
  public void read(Input input, PlayerInput into) {
    into.forward = input.readFloat();
    into.strafe = input.readFloat();
    into.yaw = input.readFloat();
    into.pitch = input.readFloat();
    into.fire = input.readBoolean();
    into.jump = input.readBoolean();
    into.crouch = input.readBoolean();
    into.use = input.readBoolean();
    into.weapon = input.readByte();
  }

  @Override
  public Packer<PlayerInput> protobuf() {
    return new ProtobufPacker<>(
        InputMessage.newBuilder(),
        (value, builder) ->
            builder
                .setForward(value.forward)
                .setStrafe(value.strafe)
                .setYaw(value.yaw)
                .setPitch(value.pitch)
                .setFire(value.fire)
                .setJump(value.jump)
                .setCrouch(value.crouch)
                .setUse(value.use)
                .setWeapon(value.weapon),
        (builder, into) -> {
          into.forward = builder.getForward();
          into.strafe = builder.getStrafe();
          into.yaw = builder.getYaw();
          into.pitch = builder.getPitch();
          into.fire = builder.getFire();
          into.jump = builder.getJump();
          into.crouch = builder.getCrouch();
          into.use = builder.getUse();
          into.weapon = builder.getWeapon();
        });
  }

  @Override
  public Packer<PlayerInput> fused() {
    return new FusedPacker<>() {
      @Override
      void write(PlayerInput value) {
        put(
            code(value.forward, 100, 100)
                | code(value.strafe, 100, 100) << 8
                | angleCode(value.yaw) << 16
                | code(value.pitch, 10, 900) << 28
                | bit(value.fire) << 39
                | bit(value.jump) << 40
                | bit(value.crouch) << 41
                | bit(value.use) << 42
                | (long) value.weapon << 43,
            46);
      }

      @Override
      void read(PlayerInput into) {
        long word = take(46);
        into.forward = value(word, 8, 0.01f, 100);
        into.strafe = value(word >>> 8, 8, 0.01f, 100);
        into.yaw = angle(word >>> 16);
        into.pitch = value(word >>> 28, 11, 0.1f, 900);
        into.fire = ((int) (word >>> 39) & 1) != 0;
        into.jump = ((int) (word >>> 40) & 1) != 0;
        into.crouch = ((int) (word >>> 41) & 1) != 0;
        into.use = ((int) (word >>> 42) & 1) != 0;
        into.weapon = (int) (word >>> 43) & 7;
      }
    };
  }
}
