# Under --watch, list each file that the program loads.
TracePoint.new(:script_compiled) do |point|
  file = point.instruction_sequence.absolute_path
  File.write(ENV["KATA_LOADED"], "#{file}\0", mode: "a") if file && File.file?(file)
end.enable
