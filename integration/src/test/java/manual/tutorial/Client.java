package manual.tutorial;

import dev.foretick.Entity;
import dev.foretick.GameClient;
import dev.foretick.transport.ConditionedTransport;
import dev.foretick.transport.Conditions;
import dev.foretick.transport.Transport;
import dev.foretick.transport.UdpTransport;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.time.Duration;
import java.util.BitSet;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

class Client extends KeyAdapter {
  static final Conditions BAD = Conditions.PERFECT.roundTrip(Duration.ofMillis(200)).loss(0.05);

  final GameClient client;
  final BitSet keys = new BitSet();

  Client(Transport transport) {
    client = GameClient.builder(DotsProtocol.INSTANCE).transport(transport).build();
    client.onInput(Player.class, me -> me.queue(readKeys()));
    client.onDisconnect(why -> System.out.println(why.message()));
    client.connect(Server.ADDRESS);
  }

  Move readKeys() {
    return new Move(
        Boolean.compare(keys.get(KeyEvent.VK_RIGHT), keys.get(KeyEvent.VK_LEFT)),
        Boolean.compare(keys.get(KeyEvent.VK_DOWN), keys.get(KeyEvent.VK_UP)));
  }

  void draw(Graphics graphics) {
    for (Entity<Player> player : client.entities(Player.class)) {
      graphics.setColor(player.isControlled() ? Color.BLUE : Color.RED);
      graphics.fillOval((int) player.view().x, (int) player.view().y, 20, 20);
      graphics.drawOval((int) player.serverState().x, (int) player.serverState().y, 20, 20);
    }
  }

  @Override
  public void keyPressed(KeyEvent event) {
    keys.set(event.getKeyCode());
  }

  @Override
  public void keyReleased(KeyEvent event) {
    keys.clear(event.getKeyCode());
  }

  void openWindow() {
    JFrame window = new JFrame("Dots");
    window.setContentPane(
        new JPanel() {
          @Override
          protected void paintComponent(Graphics graphics) {
            super.paintComponent(graphics);
            draw(graphics);
            getToolkit().sync(); // X11 would otherwise show frames in bunches.
          }
        });
    window.addKeyListener(this);
    window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
    window.setSize(440, 460);
    window.setLocationByPlatform(true);
    window.setVisible(true);
    Timer frames = new Timer(8, event -> window.repaint());
    frames.addActionListener(event -> client.update());
    frames.start();
  }

  public static void main(String[] args) {
    Transport transport = ConditionedTransport.over(UdpTransport.open(), BAD, 1);
    SwingUtilities.invokeLater(() -> new Client(transport).openWindow());
  }
}
