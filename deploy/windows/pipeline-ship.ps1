# A task of this user's: the logs belong to the user who runs the agents.
param(
    [Parameter(Mandatory, ParameterSetName = 'Server')] [string] $To,
    [Parameter(Mandatory, ParameterSetName = 'Kafka', Position = 0)] [string] $Broker
)
$ErrorActionPreference = 'Stop'
$route = if ($To) { "--to $To" } else { "--broker $Broker" }

$action = New-ScheduledTaskAction -Execute (Get-Command pipeline).Source `
    -Argument "ship --follow $route"
$atSignIn = New-ScheduledTaskTrigger -AtLogOn -User "$env:USERDOMAIN\$env:USERNAME"
# Starts it again if it has ended. While it runs, this does nothing.
$again = New-ScheduledTaskTrigger -Once -At (Get-Date) -RepetitionInterval (New-TimeSpan -Minutes 5)
# By default a task ends after three days, and does not run on battery.
$settings = New-ScheduledTaskSettingsSet -ExecutionTimeLimit ([TimeSpan]::Zero) `
    -AllowStartIfOnBatteries -DontStopIfGoingOnBatteries -MultipleInstances IgnoreNew

Register-ScheduledTask pipeline-ship -Action $action -Trigger $atSignIn, $again -Settings $settings -Force
Start-ScheduledTask pipeline-ship
