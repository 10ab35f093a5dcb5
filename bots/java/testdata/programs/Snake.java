import java.awt.Point;
import java.util.*;

public class Snake {
  static final int W=8,H=5; static int[] DX={0,1,0,-1},DY={-1,0,1,0};
  static LinkedList<Point> body=new LinkedList<Point>();
  static Random rng=new Random(99);
  static Point food(){ Point p; do{ p=new Point(rng.nextInt(W),rng.nextInt(H)); }while(body.contains(p)); return p; }
  static ArrayList bfs(Point from,Point to){
    Queue q=new LinkedList(); HashMap prev=new HashMap(); q.add(from); prev.put(from,null);
    while(q.size()>0){ Point p=(Point)q.remove();
      if(p.equals(to)){ ArrayList path=new ArrayList(); for(;prev.get(p)!=null;p=(Point)prev.get(p)) path.add(0,p); return path; }
      for(int d=0;d<4;d++){ Point n=p.getLocation(); n.translate(DX[d],DY[d]);
        if(n.x<0|n.y<0|n.x>=W|n.y>=H||body.indexOf(n)!=-1||prev.containsKey(n)) continue;
        prev.put(n,p); q.offer(n); } }
    return null; }
  public static void main(String[] args){
    body.add(new Point()); float score=0; long ticks=0; char grade='A';
    game: for(int round=1;round<=12;round++){ Point f=food(); ArrayList path=bfs(body.getFirst(),f);
      if(path==null){ System.out.println("stuck at "+body.peek()); break game; }
      score+=body.getFirst().distance(f)/path.size(); grade+=round%3/2;
      for(Iterator it=path.iterator();it.hasNext();ticks++){ body.addFirst((Point)it.next()); if(it.hasNext()) body.removeLast(); }
      System.out.println(round+") "+f+" "+score+" "+ticks/(double)round+grade); }
    char[][] map=new char[H][W]; for(char[] r:map) Arrays.fill(r,'.'); int i=0;
    for(ListIterator<Point> it=body.listIterator(body.size());it.hasPrevious();){ Point p=it.previous(); map[p.y][p.x]=(char)('a'+i++); }
    for(char[] r:map) System.out.println(r); System.out.println(map[0][0]+map[0][1]+" "+new String(map[1],2,3).toUpperCase().lastIndexOf('.'));
  }
}
