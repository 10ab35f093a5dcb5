package game

// Transcriber is a Game whose plans can be written out as Java.
type Transcriber interface {
	// Transcribe takes steps as they are written after "plan:", and gives a class that plays them.
	Transcribe(class, steps, stats string) (string, error)
}
